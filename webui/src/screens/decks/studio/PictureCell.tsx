import { Camera, ImagePlus, X } from "lucide-react";
import { pictureUrl } from "../../../games/trumps/deck/pictures";
import { IconButton } from "../../../kit/ui/Button";
import { FileButton } from "../../../kit/ui/fields";
import { cardName, cellOf, columnWith, setCell } from "./draft";
import type { Uploads } from "./pictures";
import type { Editing } from "./useDraft";

type Props = Editing & { uploads: Uploads; row: number; roomy?: boolean };

/** A card's picture. With room to spare, it also offers the camera. */
export function PictureCell({ draft, change, uploads, row, roomy }: Props) {
  const [id, name] = [cellOf(draft, row, "PICTURE"), cardName(draft, row)];
  const add = (file: File) => uploads.addTo(row, file);
  return (
    <div className="row buttons studio-picture">
      {roomy && (
        <FileButton accept="image/*" capture="environment" onFile={add}>
          <Camera /> {t`Take a photo`}
        </FileButton>
      )}
      <FileButton accept="image/*" onFile={add}>
        {id ? <img src={pictureUrl(id)} alt="" /> : <ImagePlus />}
        {roomy ? t`Choose a picture` : <span className="visually-hidden">{t`Choose a picture for ${name}`}</span>}
      </FileButton>
      {id && (
        <IconButton
          label={t`Remove the picture of ${name}`}
          onClick={() => change((now) => setCell(now, { row, column: columnWith(now, "PICTURE") }, ""))}
        >
          <X />
        </IconButton>
      )}
    </div>
  );
}
