import { Component, createRef, type ReactNode } from "react";

type Props = { arrangement: string; children: ReactNode; className?: string };
type Places = Map<string, DOMRect>;

const FLIGHT = 520;
const STAGGER = 260;

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * When the arrangement changes, each `data-moves` element flies from where its namesake lay.
 * Only a class can measure the page just before React changes it.
 */
export class Moving extends Component<Props> {
  private box = createRef<HTMLDivElement>();

  private movers(): HTMLElement[] {
    return [...(this.box.current?.querySelectorAll<HTMLElement>("[data-moves]") ?? [])];
  }

  private places(): Places {
    return new Map(this.movers().map((el) => [el.dataset.moves ?? "", el.getBoundingClientRect()]));
  }

  getSnapshotBeforeUpdate(previous: Props): Places | null {
    if (previous.arrangement === this.props.arrangement) return null;
    return mayMove() ? this.places() : null;
  }

  componentDidUpdate(_props: Props, _state: unknown, before: Places | null) {
    const box = this.box.current;
    if (!before || !box) return;
    const movers = this.movers();
    for (const mover of movers) for (const running of mover.getAnimations()) running.cancel();
    const after = this.places();
    const zoom = box.getBoundingClientRect().width / box.offsetWidth;
    // A card that is first drawn between two pixels stays blurred.
    const pixels = (length: number) => `${Math.round(length / zoom)}px`;
    movers.forEach((mover, index) => {
      const name = mover.dataset.moves ?? "";
      const [from, to] = [before.get(name), after.get(name)];
      if (!from || !to || (from.x === to.x && from.y === to.y)) return;
      const translate = [`${pixels(from.x - to.x)} ${pixels(from.y - to.y)}`, "0 0"];
      const delay = movers.length > 20 ? (STAGGER * index) / movers.length : 0;
      mover.animate(
        { translate },
        { duration: FLIGHT, delay, easing: "cubic-bezier(.3, .1, .2, 1)", fill: "backwards" },
      );
    });
  }

  render() {
    return (
      <div ref={this.box} className={this.props.className}>
        {this.props.children}
      </div>
    );
  }
}
