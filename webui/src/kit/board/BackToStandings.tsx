import { ListOrdered } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { useLive } from "../live/live";
import { Button, ButtonLink } from "../ui/Button";

const endingLasts = 8_000;

/** The way on from a tournament's table. Whoever saw the game end is taken there after a moment. */
export function BackToStandings({ children }: { children: ReactNode }) {
  const { venue, game, lost } = useLive();
  const [, navigate] = useLocation();
  const [staying, setStaying] = useState(false);
  const path = `/r/${venue?.id}`;
  const leaving = Boolean(venue?.attended) && game.mySeat !== null && !staying && !lost;

  useEffect(() => {
    if (!leaving) return;
    const timer = setTimeout(() => navigate(path, { replace: true }), endingLasts);
    return () => clearTimeout(timer);
  }, [leaving, path, navigate]);

  return (
    <>
      <p role="status" className="soft">
        {leaving && t`The standings follow in a moment.`}
      </p>
      <div className="row">
        <ButtonLink look="primary" href={path}>
          <ListOrdered /> {t`Back to the standings`}
        </ButtonLink>
        {leaving ? <Button onClick={() => setStaying(true)}>{t`Stay`}</Button> : children}
      </div>
    </>
  );
}
