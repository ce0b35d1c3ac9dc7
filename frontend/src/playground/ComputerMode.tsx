import { useState } from "react";
import { nodeAt } from "../tree/paths";
import { Bench, type ModeProps } from "./Bench";

/** The computer builds. Its tree for every depth is at hand, so the slider needs no server. */
export function ComputerMode(props: ModeProps) {
  const [path, setPath] = useState<string | null>(null);
  const grown = props.study.computer.find(({ depth }) => depth === props.lens.depth);
  if (!grown) return null;
  return (
    <Bench
      {...props}
      tree={grown.tree}
      score={grown}
      path={path !== null && nodeAt(grown.tree, path) ? path : null}
      onPath={(tapped) => setPath(tapped === path ? null : tapped)}
    />
  );
}
