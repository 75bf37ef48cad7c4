import { Component, type ReactNode } from "react";
import { DeadEnd } from "../kit/page/DeadEnd";
import { Button } from "../kit/ui/Button";

type Props = { location: string; children: ReactNode };

/** Mostly catches a part of the app that failed to load: the network is down, or an upgrade could not be followed. */
export class CrashGuard extends Component<Props, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  componentDidUpdate(before: Props) {
    if (before.location !== this.props.location) this.setState({ crashed: false });
  }

  render() {
    if (!this.state.crashed) return this.props.children;
    const reload = (
      <Button look="primary" onClick={() => location.reload()}>
        {t`Reload`}
      </Button>
    );
    return (
      <DeadEnd title={t`This page did not load`} action={reload}>
        {t`Check your connection and reload. Your games are kept on the server.`}
      </DeadEnd>
    );
  }
}
