import { Tablet } from "lucide-react";
import { Link } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { Button, buttonClass } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Entrance } from "../lesson/Entrance";
import { useAction } from "../shell/queries";
import { useTexts } from "./texts";

type Trial = { id: string; code: string; address: string };
type Props = { startIn: (classId: string) => Promise<Trial> };

export function PupilLink({ code }: { code: string }) {
  return (
    <a
      href={`/join/${code}`}
      target="_blank"
      rel="noopener"
      className={buttonClass({ variant: "primary" })}
    >
      <Tablet aria-hidden />
      {useTexts()("openAsPupil")}
    </a>
  );
}

/** Starts the lesson in a class that nobody sees, where the teacher can be a pupil. */
export function TrialButton({ startIn }: Props) {
  const t = useTexts();
  const trial = useAction(async () => {
    const body = { name: t("trial"), trial: true };
    return startIn((await unwrap(teacherApi.POST("/api/v1/classes/", { body }))).id);
  });
  return (
    <>
      <Button icon={Tablet} isPending={trial.isPending} onPress={() => trial.mutate()}>
        {t("tryIt")}
      </Button>
      {trial.data && (
        <Dialog
          title={t("tryIt")}
          onClose={trial.reset}
          actions={
            <>
              <Link href={`/lessons/${trial.data.id}`} className={buttonClass()}>
                {t("steerTrial")}
              </Link>
              <PupilLink code={trial.data.code} />
            </>
          }
        >
          <p>{t("trialText")}</p>
          <Entrance lesson={trial.data} />
        </Dialog>
      )}
    </>
  );
}
