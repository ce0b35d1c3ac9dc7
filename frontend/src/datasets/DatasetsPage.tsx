import { useState } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { ListPage } from "./ListPage";
import { DraftPage } from "./sources/DraftPage";
import { QuestionsPage } from "./sources/QuestionsPage";
import { TypingPage } from "./sources/TypingPage";
import { DatasetPage } from "./stored/DatasetPage";

/** The teacher's datasets. An upload, a paste and typed cards all become a file, and a draft. */
export function DatasetsPage() {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState<{ id: number; file: File } | null>(null);

  function open(file: File) {
    setDraft({ id: Date.now(), file });
    navigate("/draft");
  }

  return (
    <Switch>
      <Route path="/">
        <ListPage onFile={open} />
      </Route>
      <Route path="/type">
        <TypingPage onFile={open} />
      </Route>
      <Route path="/collect" component={QuestionsPage} />
      <Route path="/draft">
        {draft ? <DraftPage key={draft.id} {...draft} /> : <Redirect to="/" replace />}
      </Route>
      <Route path="/:id">{({ id }) => <DatasetPage key={id} id={id} />}</Route>
    </Switch>
  );
}
