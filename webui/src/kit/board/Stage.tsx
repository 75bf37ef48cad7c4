import "./Stage.css";
import type { ReactNode } from "react";

type Props = {
  /** One for each seat, in order. */
  players: ReactNode[];
  /** The seat to put at the near side. */
  near: number;
  /** Buttons at the near corners. */
  corners?: [ReactNode, ReactNode];
  children: ReactNode;
};

/** The table from above. The next seat is on the near player's left, so joining order runs clockwise. */
export function Stage({ players, near, corners, children }: Props) {
  const others = [...players.slice(near + 1), ...players.slice(0, near)];
  const sides = others.length >= 3;
  return (
    <div className="stage">
      <div className="stage-layout">
        <div className="stage-felt felt" />
        <div className="stage-left">{sides && others[0]}</div>
        <div className="stage-far">{sides ? others.slice(1, -1) : others}</div>
        <div className="stage-right">{sides && others.at(-1)}</div>
        <div className="stage-near">
          <div className="stage-corner">{corners?.[0]}</div>
          {players[near]}
          <div className="stage-corner">{corners?.[1]}</div>
        </div>
        <div className="stage-centre">{children}</div>
      </div>
    </div>
  );
}
