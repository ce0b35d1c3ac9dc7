import "./base.css";
import { Component, type ReactNode, StrictMode, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { useLanguage } from "../i18n/language";
import { Crashed } from "./States";
import { Toasts } from "./Toast";

class Safety extends Component<{ children: ReactNode }> {
  state = { crashed: false };
  static getDerivedStateFromError = () => ({ crashed: true });
  render = () => (this.state.crashed ? <Crashed /> : this.props.children);
}

function Page({ children }: { children: ReactNode }) {
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <>
      <Safety>{children}</Safety>
      <Toasts />
    </>
  );
}

/** Starts a page in `#root`, with the base styles, the language and toasts. */
export function mount(page: ReactNode): void {
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <Page>{page}</Page>
    </StrictMode>,
  );
}
