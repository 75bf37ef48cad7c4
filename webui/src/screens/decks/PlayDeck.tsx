import { useAction } from "../../api/useAction";
import { QuickStart } from "../../kit/setup/QuickStart";
import { useSetup } from "../../kit/setup/setup";
import { Notice } from "../../kit/ui/Notice";

export function PlayDeck({ id, cardCount }: { id: string; cardCount: number }) {
  const setup = useSetup("TOP_TRUMPS");
  const action = useAction();
  if (!setup) return null;
  return (
    <>
      <div className="row">
        <QuickStart kind="TOP_TRUMPS" deck={{ deckId: id, seats: Math.min(setup.seats, cardCount) }} action={action} />
      </div>
      <Notice tone="danger">{action.problem}</Notice>
    </>
  );
}
