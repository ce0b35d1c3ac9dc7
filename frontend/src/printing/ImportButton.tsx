import { FileUp } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { teacherApi, unwrap } from "../api/client";
import { DialogButton } from "../teacher/shell/DialogButton";
import { FormDialog } from "../teacher/shell/Form";
import { useAction } from "../teacher/shell/queries";
import { useClassChoice } from "../teacher/start/ClassChoice";
import { FileChoice } from "./FileChoice";
import { withFile } from "./files";
import { useTexts } from "./texts";

function ImportDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [, navigate] = useLocation();
  const choice = useClassChoice();
  const [file, setFile] = useState<File | null>(null);
  const start = useAction(
    async () => {
      const upload = withFile(await choice.classId(), file as File, {});
      return unwrap(teacherApi.POST("/api/v1/classes/{id}/import/", upload));
    },
    { onSuccess: ({ id }) => navigate(`/lessons/${id}`), inForm: true },
  );
  return (
    <FormDialog
      title={t("import")}
      verb={t("importVerb")}
      action={start}
      isReady={choice.isReady && file !== null}
      onClose={onClose}
    >
      <p>{t("importText")}</p>
      <FileChoice
        accept=".json,application/json"
        file={file}
        onFile={(chosen) => {
          start.reset();
          setFile(chosen);
        }}
      />
      {choice.isReady && choice.fields}
    </FormDialog>
  );
}

export function ImportButton() {
  const t = useTexts();
  return (
    <DialogButton variant="quiet" icon={FileUp} dialog={(end) => <ImportDialog onClose={end} />}>
      {t("import")}
    </DialogButton>
  );
}
