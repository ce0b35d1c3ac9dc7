import { Suspense } from "react";
import { Redirect, Route, Switch } from "wouter";
import { lazyPart } from "../ui/lazyPart";
import { Loading } from "../ui/States";
import { AccountPage } from "./account/AccountPage";
import { ClassesPage } from "./classes/ClassesPage";
import { Reset } from "./entry/Reset";
import { SignIn } from "./entry/SignIn";
import { Welcome } from "./entry/Welcome";
import { HomePage } from "./home/HomePage";
import { LessonPage } from "./lesson/LessonPage";
import { Loaded } from "./shell/Loaded";
import { Shell } from "./shell/Shell";
import { TeacherContext, useSession } from "./shell/session";
import { StartPage } from "./start/StartPage";

const DatasetsPage = lazyPart<object>(
  async () => (await import("../datasets/DatasetsPage")).DatasetsPage,
);

function Pages() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/new" component={StartPage} />
      <Route path="/lessons/:id">{({ id }) => <LessonPage key={id} id={id} />}</Route>
      <Route path="/datasets" nest>
        <Suspense fallback={<Loading />}>
          <DatasetsPage />
        </Suspense>
      </Route>
      <Route path="/classes" component={ClassesPage} />
      <Route path="/account" component={AccountPage} />
      <Redirect to="/" replace />
    </Switch>
  );
}

/** Signing in happens at whatever address was asked for, so the teacher ends up there. */
export function App() {
  return (
    <Loaded query={useSession()}>
      {({ teacher }) => (
        <Switch>
          <Route path="/welcome" component={Welcome} />
          <Route path="/reset" component={Reset} />
          <Route>
            {teacher ? (
              <TeacherContext value={teacher}>
                <Shell>
                  <Pages />
                </Shell>
              </TeacherContext>
            ) : (
              <SignIn />
            )}
          </Route>
        </Switch>
      )}
    </Loaded>
  );
}
