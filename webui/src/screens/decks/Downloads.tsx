import { Download } from "lucide-react";
import { ask } from "../../api/client";
import { graphql } from "../../api/graphql";
import { inTime } from "../../api/lazyLoad";
import { useAction } from "../../api/useAction";
import { Button } from "../../kit/ui/Button";
import { download } from "../../kit/ui/download";
import { Notice } from "../../kit/ui/Notice";

const DeckFileQuery = graphql(`query DeckFile($id: ID!) { deck(id: $id) { deck { name csv cards { picture } } } }`);

async function fileOf(id: string) {
  const { deck: saved } = await ask(DeckFileQuery, { id });
  if (!saved) throw new Error(t`this deck has been removed`);
  // Without a byte-order mark, Excel garbles accents.
  return { ...saved.deck, csv: `\ufeff${saved.deck.csv}` };
}

async function downloadCsv(id: string) {
  const { name, csv } = await fileOf(id);
  download(`${name}.csv`, "text/csv", csv);
}

async function downloadZip(id: string) {
  const [{ name, csv, cards }, { packDeck }] = await Promise.all([
    fileOf(id),
    inTime(import("../../games/trumps/deck/deckZip")),
  ]);
  const ids = cards.flatMap(({ picture }) => picture ?? []);
  const { zip, missing } = await packDeck(csv, ids);
  download(`${name}.zip`, "application/zip", zip);
  if (missing === 0) return;
  throw new Error(
    plural(missing, {
      one: "The zip lacks # picture, which this server does not have.",
      other: "The zip lacks # pictures, which this server does not have.",
    }),
  );
}

export function Downloads({ id, pictured }: { id: string; pictured: boolean }) {
  const csv = useAction();
  const zip = useAction();
  return (
    <>
      <div className="row buttons">
        <Button aria-busy={csv.busy} onClick={() => csv.run(() => downloadCsv(id))}>
          <Download /> {t`Download CSV`}
        </Button>
        {pictured && (
          <Button aria-busy={zip.busy} onClick={() => zip.run(() => downloadZip(id))}>
            <Download /> {t`Download with pictures`}
          </Button>
        )}
      </div>
      <Notice tone="danger">{csv.problem ?? zip.problem}</Notice>
    </>
  );
}
