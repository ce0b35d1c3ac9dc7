import styles from "./join.module.css";

const CARDS = [
  { x: 42, y: 62, turn: -16, picture: "🍎" },
  { x: 118, y: 40, turn: -5, picture: "🥦" },
  { x: 202, y: 40, turn: 6, picture: "🐧", isTest: true },
  { x: 278, y: 62, turn: 15, picture: "⛷️" },
];

/** The start page's picture: a tree that bears cards. */
export function Sapling() {
  return (
    <svg className={styles.sapling} viewBox="0 0 320 190" aria-hidden="true">
      <g fill="none" stroke="var(--bark)" strokeLinecap="round">
        <path strokeWidth="12" d="M160 196V176" />
        <path strokeWidth="9" d="M160 180C160 150 96 160 90 128M160 180C160 150 224 160 230 128" />
        <path
          strokeWidth="6"
          d="M90 128C86 108 56 116 48 88M90 128C88 104 120 104 119 70M230 128C234 108 264 116 272 88M230 128C232 104 200 104 201 70"
        />
      </g>
      <path fill="#5da271" d="M128 152c-4-18 6-28 20-30 4 16-4 28-20 30Z" />
      <path fill="#8cc08f" d="M214 150c16-8 30-2 36 10-14 8-28 4-36-10Z" />
      <path fill="#8cc08f" d="M72 114c-8 14-22 16-34 10 6-12 20-17 34-10Z" />
      {CARDS.map(({ x, y, turn, picture, isTest }) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${turn})`}>
          <rect
            x="-26"
            y="-34"
            width="52"
            height="68"
            rx="8"
            strokeWidth="3"
            fill={isTest ? "var(--test-soft)" : "var(--training-soft)"}
            stroke={isTest ? "var(--test)" : "var(--training)"}
          />
          <text y="11" fontSize="30" textAnchor="middle">
            {picture}
          </text>
        </g>
      ))}
    </svg>
  );
}
