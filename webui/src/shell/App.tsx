import { lazy, Suspense } from "react";
import { Provider } from "urql";
import { Route, Router, Switch, useLocation } from "wouter";
import { root } from "../api/address";
import { client } from "../api/client";
import { HomePage } from "../home/HomePage";
import { setupPaths } from "../setup/setup";
import { Loading } from "../ui/Notice";
import { CrashGuard } from "./CrashGuard";
import { DeadEnd } from "./DeadEnd";

const GamePage = lazy(async () => ({ default: (await import("../game/GamePage")).GamePage }));
const SetupPage = lazy(async () => ({ default: (await import("../setup/SetupPage")).SetupPage }));
const DecksPage = lazy(async () => ({ default: (await import("../decks/DecksPage")).DecksPage }));
const DeckPage = lazy(async () => ({ default: (await import("../decks/DeckPage")).DeckPage }));
const StatsPage = lazy(async () => ({ default: (await import("../stats/StatsPage")).StatsPage }));
const ReplayPage = lazy(async () => ({ default: (await import("../replay/ReplayPage")).ReplayPage }));

function Routes() {
  const [location] = useLocation();
  return (
    <CrashGuard location={location}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path={setupPaths.CRAZY_EIGHTS}>{() => <SetupPage kind="CRAZY_EIGHTS" />}</Route>
          <Route path={setupPaths.TOP_TRUMPS}>{() => <SetupPage kind="TOP_TRUMPS" />}</Route>
          <Route path="/g/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
          <Route path="/g/:id/replay">{({ id }) => <ReplayPage key={id} gameId={id} />}</Route>
          <Route path="/replay">{() => <ReplayPage />}</Route>
          <Route path="/stats">{() => <StatsPage />}</Route>
          <Route path="/decks">{() => <DecksPage />}</Route>
          <Route path="/d/:id">{({ id }) => <DeckPage key={id} id={id} />}</Route>
          <Route>
            <DeadEnd title="There is no such page">Check that the whole link was copied.</DeadEnd>
          </Route>
        </Switch>
      </Suspense>
    </CrashGuard>
  );
}

export function App() {
  return (
    <Provider value={client}>
      <Router base={root.pathname.slice(0, -1)}>
        <Routes />
      </Router>
    </Provider>
  );
}
