import { type ChangeEvent, type DragEvent, useState } from "react";
import { ApiError } from "../../api/client";
import { useRefusalText } from "../../teacher/shell/refusals";
import { toast } from "../../ui/Toast";
import { MAX_BYTES } from "../requests";
import { useTexts } from "./texts";

/** The props of a label that takes a dropped file, and of the file input inside it. */
export function useFileDrop(onFile: (file: File) => void) {
  const t = useTexts();
  const refusal = useRefusalText();
  const [isOver, setOver] = useState(false);

  async function take(file: File | undefined) {
    if (!file) return;
    if (file.size > MAX_BYTES)
      return toast(refusal(new ApiError(413, "file_too_large", "")), "bad");
    // A copy, since the browser refuses to send a file again once a spreadsheet has saved over it.
    const content = await file.arrayBuffer().catch(() => toast(t("unreadable"), "bad"));
    if (content) onFile(new File([content], file.name));
  }

  const label = {
    onDragOver(event: DragEvent) {
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      event.preventDefault();
      setOver(false);
      take(event.dataTransfer.files[0]);
    },
  };
  const input = {
    className: "unseen",
    async onChange({ target }: ChangeEvent<HTMLInputElement>) {
      await take(target.files?.[0]);
      // So that the same file can be chosen again once it is mended.
      target.value = "";
    },
  };
  return { isOver, label, input };
}
