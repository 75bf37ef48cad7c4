import { dismissed } from "../../api/departure";
import { listOf } from "../../api/language";
import { useStored } from "../../api/stored";
import { Button, ButtonLink } from "../../kit/ui/Button";
import { Dialog } from "../../kit/ui/Dialog";

/** Says, over any screen, that a player was signed out from elsewhere. */
export function SignedOut() {
  const players = useStored(dismissed);
  if (players.length === 0) return null;
  const close = () => dismissed.set([]);
  const names = listOf(players.map(({ name }) => name));
  return (
    <Dialog title={t`Signed out`} onClose={close}>
      <p>{t`Another device has signed this one out for ${names}. Unless the player was deleted, seats and history are kept, and a code brings them back.`}</p>
      <div className="row">
        <Button look="primary" data-autofocus onClick={close}>{t`Go on`}</Button>
        <ButtonLink href="/code" onClick={close}>{t`Sign in with a code`}</ButtonLink>
      </div>
    </Dialog>
  );
}
