import { Check, Hourglass, Plus, Replace, Sparkles } from "lucide-react";
import { memo, useEffect, useRef } from "react";
import { unwrap } from "../../api/client";
import { useRefusal } from "../../i18n/refusals";
import { draftOf } from "../../sorting/drafts";
import type { Draft } from "../../sorting/props";
import { isSplit, questionKey } from "../../tree/paths";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { useSteady } from "../../ui/useSteady";
import { usePupil, useSynced } from "../pupil";
import styles from "./Ask.module.css";
import { useTexts } from "./texts";
import { type Hand, questionOf } from "./useHand";

/** Puts the draft into the tree. It stays one button in every state, so it never loses the focus. */
export function Ask({ hand, mustCount }: { hand: Hand; mustCount: boolean }) {
  const t = useTexts();
  const { sync, view } = usePupil();
  const pending = useSynced(sync, "pending");
  const { path, node, draft, seen } = hand;
  const asked = draft && questionKey(draft);
  const { max_depth } = view.lesson.rules;
  const isSent = pending.some(
    (c) => c.type === "split" && c.path === path && questionKey(c) === asked,
  );
  const isInTree = isSplit(node) && questionKey(node) === asked;

  const ask = useSteady(() => {
    if (!draft || isSent) return;
    if (isInTree) toast(t("tapALeaf"));
    else if (path.length >= max_depth) toast(t("tooDeep", { count: max_depth }));
    else if (mustCount) toast(t("countFirst"));
    else sync.command({ type: "split", path, ...questionOf(draft) }, seen);
  });
  if (!draft) return null;

  const [text, icon] = isSent
    ? (["onItsWay", Hourglass] as const)
    : isInTree
      ? (["inTree", Check] as const)
      : isSplit(node)
        ? (["replace", Replace] as const)
        : (["add", Plus] as const);
  const isReady = !isSent && !isInTree && !mustCount && path.length < max_depth;
  return (
    <Button
      variant={isReady ? "primary" : "secondary"}
      icon={icon}
      className={isInTree ? styles.inTree : undefined}
      onPress={ask}
    >
      {path.length >= max_depth ? t("deepest") : t(text)}
    </Button>
  );
}

type BestProps = { path: string; onFound: (draft: Draft) => void };

export const BestQuestion = memo(function BestQuestion({ path, onFound }: BestProps) {
  const t = useTexts();
  const refusal = useRefusal();
  const { api, group } = usePupil();
  const current = useRef(path);
  useEffect(() => {
    current.current = path;
  }, [path]);

  async function find() {
    try {
      const params = { ...group, query: { path } };
      const { best } = await unwrap(api.GET("/api/v1/groups/{id}/best-question/", { params }));
      if (current.current !== path) return;
      if (best) onFound(draftOf(best.feature, best.gap));
      else toast(t("nothingGains"));
    } catch (error) {
      toast(refusal(error), "bad");
    }
  }

  return (
    <Button icon={Sparkles} onPress={find}>
      {t("bestQuestion")}
    </Button>
  );
});
