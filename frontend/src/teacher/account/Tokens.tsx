import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { TextField } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { Badge, Panel } from "../../ui/Surface";
import { Switch } from "../../ui/Switch";
import { ConfirmButton } from "../shell/ConfirmButton";
import { DialogButton } from "../shell/DialogButton";
import { useDay } from "../shell/dates";
import { FormDialog } from "../shell/Form";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { about, paging } from "../shell/lists";
import { everyPage, useAction } from "../shell/queries";
import { ShownOnce } from "./ShownOnce";
import { useTexts } from "./texts";

const queryKey = ["tokens"];
const LIVES = [1, 7, 30, 90, 365];
const NEVER = 0;

function TokenDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [name, setName] = useState("");
  const [read_only, setReadOnly] = useState(false);
  const [days, setDays] = useState(90);
  const make = useAction(
    () => {
      const body = { name, read_only, days: days === NEVER ? null : days };
      return unwrap(teacherApi.POST("/api/v1/tokens/", { body }));
    },
    { outdates: [queryKey], inForm: true },
  );
  if (make.data) {
    const { name, token } = make.data;
    return (
      <ShownOnce
        title={name}
        label={t("token")}
        text={t("tokenText")}
        value={token}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title={t("newToken")}
      verb={t("makeToken")}
      action={make}
      isReady={name.trim() !== ""}
      onClose={onClose}
    >
      <TextField label={t("tokenName")} value={name} onChange={setName} maxLength={80} autoFocus />
      <Select
        label={t("expiry")}
        options={[
          ...LIVES.map((count) => ({ id: count, label: t("days", { count }) })),
          { id: NEVER, label: t("never") },
        ]}
        value={days}
        onChange={setDays}
      />
      <Switch isSelected={read_only} onChange={setReadOnly}>
        {t("readOnly")}
      </Switch>
    </FormDialog>
  );
}

function TokenRow({ token }: { token: Schemas["TokenInfo"] }) {
  const t = useTexts();
  const day = useDay();
  const { id, name, read_only, expires, created } = token;
  const revoke = useAction(() => unwrap(teacherApi.DELETE("/api/v1/tokens/{id}/", about(id))), {
    outdates: [queryKey],
  });
  return (
    <li>
      <div className={layout.grow}>
        <b>{name}</b>
        <p className={layout.hint}>
          {t("made", { day: day(created) })}
          {expires && ` · ${t("until", { day: day(expires) })}`}
        </p>
      </div>
      {read_only && <Badge>{t("readOnly")}</Badge>}
      {expires && Date.parse(expires) < Date.now() && <Badge tone="warn">{t("expired")}</Badge>}
      <ConfirmButton
        variant="quiet"
        danger
        question={t("revokeQuestion", { name })}
        consequence={t("revokeConsequence")}
        verb={t("revoke")}
        onConfirm={() => revoke.mutate()}
      >
        {t("revoke")}
      </ConfirmButton>
    </li>
  );
}

export function Tokens() {
  const t = useTexts();
  const query = useQuery({
    queryKey,
    queryFn: () => everyPage((page) => unwrap(teacherApi.GET("/api/v1/tokens/", paging(page)))),
  });
  return (
    <Panel className={layout.tight} aria-label={t("tokens")}>
      <div className={layout.spread}>
        <h2>{t("tokens")}</h2>
        <DialogButton icon={Plus} dialog={(close) => <TokenDialog onClose={close} />}>
          {t("newToken")}
        </DialogButton>
      </div>
      <p className={layout.hint}>
        {t("tokensHint")}{" "}
        <a href="/api/v1/docs/" target="_blank" rel="noopener">
          {t("apiReference")}
        </a>
      </p>
      <Loaded query={query}>
        {(tokens) => (
          <ul className={layout.list}>
            {tokens.map((token) => (
              <TokenRow key={token.id} token={token} />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
