import type { Schemas } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { GuideButton } from "../../printing/shortcuts";
import { Panel } from "../../ui/Surface";
import layout from "../shell/layout.module.css";
import styles from "./Start.module.css";
import { useTexts } from "./texts";

/** The answers are folded away, in case the class can see this screen. */
export function Guide({ template }: { template: Schemas["TemplateInfo"] }) {
  const t = useTexts();
  const { text } = useFormat();
  const { guide, steps, credit } = template;
  return (
    <Panel className={layout.stack}>
      <div className={layout.spread}>
        <h2>{t("guide")}</h2>
        <GuideButton template={template.id} />
      </div>
      <p>{text(guide.summary)}</p>
      <h3>{t("timing")}</h3>
      <dl className={styles.timing}>
        {guide.timing.map((part, index) => (
          <div key={index}>
            <dt>{t("minutes", { minutes: part.minutes })}</dt>
            <dd>{text(part.text)}</dd>
          </div>
        ))}
      </dl>
      <div>
        <details className={layout.fold}>
          <summary>{t("steps")}</summary>
          <ol className={layout.tight}>
            {steps.map((step, index) => (
              <li key={index}>
                <b>{text(step.title)}</b>
                <p>{text(step.text)}</p>
              </li>
            ))}
          </ol>
        </details>
        <details className={layout.fold}>
          <summary>{t("answers")}</summary>
          <dl className={layout.stack}>
            {guide.answers.map(({ question, answer }, index) => (
              <div key={index}>
                <dt>
                  <b>{text(question)}</b>
                </dt>
                <dd>{text(answer)}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
      <p className={layout.hint}>{text(credit)}</p>
    </Panel>
  );
}
