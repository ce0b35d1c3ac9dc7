import { Play } from "lucide-react";
import { useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { teacherApi, unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/States";
import { Panel } from "../../ui/Surface";
import { Form } from "../shell/Form";
import layout from "../shell/layout.module.css";
import { useTemplates } from "../shell/lists";
import { useAction } from "../shell/queries";
import { useClassChoice } from "./ClassChoice";
import { Guide } from "./Guide";
import { useTexts } from "./texts";

export function StartPage() {
  const t = useTexts();
  const format = useFormat();
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const template = useTemplates().data?.find(({ id }) => id === search.get("template"));
  const choice = useClassChoice();
  const [groups] = useState(8);
  const start = useAction(
    async () => {
      const body = { class_id: await choice.classId(), template: template?.id, groups };
      return unwrap(teacherApi.POST("/api/v1/lessons/", { body }));
    },
    { onSuccess: ({ id }) => navigate(`/lessons/${id}`), inForm: true },
  );
  if (!template || !choice.isReady) return <Loading />;
  return (
    <div className={layout.page}>
      <h1>{format.text(template.title)}</h1>
      <Panel>
        <Form action={start}>
          {choice.fields}
          <Button type="submit" variant="primary" size="large" icon={Play}>
            {t("start")}
          </Button>
        </Form>
      </Panel>
      <Guide template={template} />
    </div>
  );
}
