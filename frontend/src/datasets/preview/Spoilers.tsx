import { TriangleAlert } from "lucide-react";
import { useNames } from "../../cards/deck";
import { useFormat } from "../../i18n/format";
import layout from "../../teacher/shell/layout.module.css";
import { Notice } from "../../ui/Surface";
import type { Preview } from "../types";
import { useTexts } from "./texts";

type Props = { spoilers: Preview["spoilers"]; titleOf: (column: string) => string };

export function Spoilers({ spoilers, titleOf }: Props) {
  const t = useTexts();
  const format = useFormat();
  const { label } = useNames();
  if (spoilers.length === 0) return null;
  return (
    <div className={layout.tight}>
      {spoilers.map(({ code, count, names }) => {
        const quoted = names.map((name) =>
          t("quoted", { text: code === "gives_away" ? titleOf(name) : label(name) }),
        );
        if (count > names.length) quoted.push(t("more", { count: count - names.length }));
        return (
          <Notice key={code} tone="warn" icon={TriangleAlert}>
            {t(code, { count, names: format.list(quoted) })}
          </Notice>
        );
      })}
    </div>
  );
}
