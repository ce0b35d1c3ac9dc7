import { CircleUser, School, Sprout, Table2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Logo } from "../../ui/Logo";
import styles from "./Shell.module.css";
import { useTexts } from "./texts";

const PLACES = [
  { href: "/", text: "lessons", icon: Sprout },
  { href: "/classes", text: "classes", icon: School },
  { href: "/datasets", text: "datasets", icon: Table2 },
  { href: "/account", text: "account", icon: CircleUser },
] as const;

export function Shell({ children }: { children: ReactNode }) {
  const t = useTexts();
  const [location] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [location]);
  const here = PLACES.filter(({ href }) => location.startsWith(href)).at(-1);
  return (
    <>
      <header className={styles.bar}>
        <Link href="/" className={styles.logo}>
          <Logo />
        </Link>
        <nav>
          {PLACES.map(({ href, text, icon: Icon }) => (
            <Link key={href} href={href} aria-current={href === here?.href ? "page" : undefined}>
              <Icon aria-hidden />
              {t(text)}
            </Link>
          ))}
        </nav>
        <span className={styles.language}>
          <LanguageSwitch />
        </span>
      </header>
      <main className={styles.main}>{children}</main>
    </>
  );
}
