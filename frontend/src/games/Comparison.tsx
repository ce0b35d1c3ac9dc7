import { Bot, Users } from "lucide-react";
import { Loading } from "../ui/States";
import { Panel } from "../ui/Surface";
import { Lengths } from "./Figures";
import styles from "./figures.module.css";
import { GameTree } from "./GameTree";
import type { Drawn } from "./table";
import { useTexts } from "./texts";

type Props = { name: string; own: Drawn; computer: Drawn | undefined };

/** A group's tree beside the one that the computer builds from the same table. */
export function Comparison({ name, own, computer }: Props) {
  const t = useTexts();
  const sides = [
    { title: name, heading: name, drawn: own, Icon: Users },
    { title: t("computersTree"), heading: t("computer"), drawn: computer, Icon: Bot },
  ];
  return (
    <div className={styles.pair}>
      {sides.map(({ title, heading, drawn, Icon }, side) => (
        <Panel key={side} aria-label={title}>
          <div className={styles.head}>
            <h2>
              <Icon aria-hidden /> {heading}
            </h2>
            {drawn && <Lengths table={drawn.table} />}
          </div>
          {drawn ? <GameTree drawn={drawn} label={title} size="overview" /> : <Loading />}
        </Panel>
      ))}
    </div>
  );
}
