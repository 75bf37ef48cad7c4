import { pictureUrl, useArrived } from "./pictures";

/** The place of a card's picture. Until that has arrived, or if there is none, it has the name's first letter. */
export function Picture({ id, name }: { id?: string | null; name: string }) {
  const arrived = useArrived(id);
  return (
    <span className="trumps-picture" data-initial={[...name][0]}>
      {id && arrived && <img key={id} src={pictureUrl(id)} alt="" draggable={false} />}
    </span>
  );
}
