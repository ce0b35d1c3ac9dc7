import { useState } from "react";
import { Route, Switch, useLocation } from "wouter";
import { ListPage } from "./ListPage";
import { DraftPage } from "./sources/DraftPage";
import { beginDraft, keptDraft } from "./sources/draft";
import { QuestionsPage } from "./sources/QuestionsPage";
import { TypingPage } from "./sources/TypingPage";
import { DatasetPage } from "./stored/DatasetPage";

/** The teacher's datasets. An upload, a paste and typed cards all become a file, and a draft. */
export function DatasetsPage() {
  const [location, navigate] = useLocation();
  const [file, setFile] = useState<File>();

  function open(file: File) {
    beginDraft(file);
    setFile(file);
    navigate("/draft", { replace: location === "/draft" });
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
        <DraftPage key={keptDraft.read()?.key} file={file} onFile={open} />
      </Route>
      <Route path="/:id">{({ id }) => <DatasetPage key={id} id={id} />}</Route>
    </Switch>
  );
}
