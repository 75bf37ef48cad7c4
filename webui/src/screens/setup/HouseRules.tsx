import { fullGameRounds, type Setup } from "../../kit/setup/setup";
import { Choice, Switch } from "../../kit/ui/fields";
import { DeckPicker } from "../decks/DeckPicker";

export type SetupProps = { setup: Setup; change: (change: Partial<Setup>) => void };

const targets = [
  { value: 1, label: "One round" },
  { value: 50, label: "To 50" },
  { value: 100, label: "To 100" },
  { value: 200, label: "To 200" },
];

export function EightsHouseRules({ setup, change }: SetupProps) {
  return (
    <>
      <Choice
        label="Length"
        hint={
          setup.targetScore === 1
            ? "The fewest points after one round wins."
            : `The game ends when someone has ${setup.targetScore} points, and the fewest wins.`
        }
        options={targets}
        value={setup.targetScore}
        onChange={(targetScore) => change({ targetScore })}
      />
      <Switch
        label="Stack twos"
        hint="Only a two answers a two, and each adds two cards to what the next player owes."
        checked={setup.stackTwos}
        onChange={(stackTwos) => change({ stackTwos })}
      />
    </>
  );
}

const limits = [
  { value: 20, label: "Quick" },
  { value: 50, label: "Longer" },
  { value: fullGameRounds, label: "To the last card" },
];

export function TrumpsHouseRules({ setup, change }: SetupProps) {
  return (
    <>
      <Choice
        label="Length"
        hint={
          setup.roundLimit === fullGameRounds
            ? "The last player with cards wins. That often takes 60 to 140 rounds."
            : `Whoever has most cards after ${setup.roundLimit} rounds wins.`
        }
        options={limits}
        value={setup.roundLimit}
        onChange={(roundLimit) => change({ roundLimit })}
      />
      <Switch
        label="The winner chooses next"
        hint="As in the printed game. Otherwise the choice moves round the table when the chooser loses."
        checked={setup.winnerChooses}
        onChange={(winnerChooses) => change({ winnerChooses })}
      />
      <DeckPicker value={setup.deckId} onChange={(deckId) => change({ deckId })} />
    </>
  );
}
