import { Copy } from "lucide-react";
import { useRef } from "react";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { toast } from "../../ui/Toast";
import layout from "./layout.module.css";
import { useTexts } from "./texts";

/** A link or a token, to be copied. */
export function Secret({ label, value }: { label: string; value: string }) {
  const t = useTexts();
  const input = useRef<HTMLInputElement>(null);
  function copy() {
    input.current?.focus();
    input.current?.setSelectionRange(0, value.length);
    // navigator.clipboard does not exist over plain http.
    if (document.execCommand("copy")) toast(t("copied"), "good");
  }
  return (
    <div className={layout.fieldRow}>
      <TextField label={label} value={value} isReadOnly inputProps={{ ref: input }} />
      <Button icon={Copy} onPress={copy}>
        {t("copy")}
      </Button>
    </div>
  );
}
