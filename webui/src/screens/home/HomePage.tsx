import "./HomePage.css";
import { ChartColumn } from "lucide-react";
import { useServer } from "../../api/server";
import { TrumpsCard } from "../../games/trumps/deck/TrumpsCard";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { Page } from "../../kit/page/Page";
import { ButtonLink } from "../../kit/ui/Button";
import { GameOffer } from "./GameOffer";
import { Lobby } from "./Lobby";
import { OthersGames } from "./OthersGames";
import { useYourGames, YourGames } from "./YourGames";

const categories = ["Speed", "Might", "Cunning"].map((name) => ({ name, lowerWins: false }));
const samples = [
  { name: "Hydra", labels: ["14", "49", "27"], strengths: [0.25, 0.97, 0.55] },
  { name: "Griffin", labels: ["46", "31", "18"], strengths: [0.92, 0.6, 0.35] },
];

export function HomePage() {
  const server = useServer();
  const yours = useYourGames();
  return (
    <Page title="Play">
      <div className="home-welcome">
        <h1>Pull up a chair.</h1>
        <p className="soft">Play the bots in one click, or send friends a link. Nobody signs up.</p>
      </div>
      <YourGames {...yours} />
      {/* Kept out of sight until the list above has its height, so that no button moves under a finger. */}
      <div className="home-rest stack" data-waiting={yours.awaited}>
        <div className="home-grid">
          <GameOffer
            kind="CRAZY_EIGHTS"
            art={["2C", "QD", "1S", "8H"].map((card) => <PlayingCard key={card} card={card} />)}
          >
            Match rank or suit to empty your hand. Eights are wild.
          </GameOffer>
          <GameOffer
            kind="TOP_TRUMPS"
            art={samples.map((card) => <TrumpsCard key={card.name} card={card} categories={categories} />)}
          >
            Pick your card’s best value and win the deck, ours or your own.
          </GameOffer>
        </div>
        <OthersGames />
        {server?.lobby && <Lobby />}
        <div className="home-more">
          <ButtonLink href="/stats">
            <ChartColumn /> See the statistics
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}
