import { ExternalLink } from "lucide-react";
import { buttonClass } from "../ui/Button";
import { useTexts } from "./texts";

/** In a tab of its own, so that the lesson stays open. */
export function PlaygroundLink() {
  return (
    <a
      className={buttonClass({ variant: "quiet" })}
      href="/playground/"
      target="_blank"
      rel="noopener"
    >
      <ExternalLink aria-hidden />
      {useTexts()("playground")}
    </a>
  );
}
