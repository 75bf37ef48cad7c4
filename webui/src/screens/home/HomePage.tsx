import "./HomePage.css";
import { ChartColumn } from "lucide-react";
import { use } from "react";
import { useServer } from "../../api/server";
import { Games } from "../../kit/games";
import { Page } from "../../kit/page/Page";
import { ButtonLink } from "../../kit/ui/Button";
import { ComingBack } from "./ComingBack";
import { GameOffer } from "./GameOffer";
import { Lobby } from "./Lobby";
import { OthersGames } from "./OthersGames";
import { RematchOffers, useRematchOffers } from "./RematchOffers";
import { useYourGames, YourGames } from "./YourGames";
import { RoomOffer, YourRooms } from "./YourRooms";

export function HomePage() {
  const server = useServer();
  const yours = useYourGames();
  const rematches = useRematchOffers();
  return (
    <Page title={t`Play`}>
      <div className="home-welcome">
        <h1>{t`Pull up a chair.`}</h1>
        <p className="soft">{t`Play the bots in one click, or send friends a link. Nobody signs up.`}</p>
      </div>
      <RematchOffers {...rematches} />
      <YourGames {...yours} />
      <YourRooms rooms={yours.rooms} />
      {/* Kept out of sight until the list above has its height, so that no button moves under a finger. */}
      <div className="home-rest stack" data-waiting={yours.awaited || rematches.awaited}>
        <div className="home-grid">
          {use(Games).map((game) => (
            <GameOffer key={game.kind} {...game} />
          ))}
        </div>
        <RoomOffer />
        <OthersGames />
        <ComingBack />
        {server?.lobby && <Lobby />}
        <div className="home-more">
          <ButtonLink href="/stats">
            <ChartColumn /> {t`See the statistics`}
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}
