import { Suspense, useEffect, useMemo } from "react";
import { Provider } from "urql";
import { Route, Router, Switch, useLocation } from "wouter";
import { root } from "../api/address";
import { tabClient } from "../api/client";
import { useGuest } from "../api/guest";
import { lazyLoad } from "../api/lazyLoad";
import { giveUp } from "../api/once";
import { Games } from "../kit/games";
import { DeadEnd } from "../kit/page/DeadEnd";
import { KindsProvider } from "../kit/setup/kinds";
import { setupPath } from "../kit/setup/setup";
import { pastDialogs } from "../kit/ui/dialogHistory";
import { Loading } from "../kit/ui/Notice";
import { HomePage } from "../screens/home/HomePage";
import { CrashGuard } from "./CrashGuard";
import { games } from "./games";

const GamePage = lazyLoad(async () => (await import("../screens/table/GamePage")).GamePage);
const SetupPage = lazyLoad(async () => (await import("../screens/setup/SetupPage")).SetupPage);
const DecksPage = lazyLoad(async () => (await import("../screens/decks/DecksPage")).DecksPage);
const DeckPage = lazyLoad(async () => (await import("../screens/decks/DeckPage")).DeckPage);
const StatsPage = lazyLoad(async () => (await import("../screens/stats/StatsPage")).StatsPage);
const ReplayPage = lazyLoad(async () => {
  // A record may be of any game, and waiting to learn which would cost a round trip.
  const parts = Promise.all(games().map((game) => game.replay()));
  const [{ ReplayPage }, loaded] = await Promise.all([import("../screens/replay/ReplayPage"), parts]);
  return (props: { gameId?: string }) => <ReplayPage {...props} parts={loaded} />;
});

function Routes() {
  const [location] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: what a player meant to do ends with the screen
  useEffect(() => giveUp(), [location]);
  return (
    <CrashGuard location={location}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={HomePage} />
          {games().map(({ kind }) => (
            <Route key={kind} path={setupPath(kind)}>
              {() => <SetupPage kind={kind} />}
            </Route>
          ))}
          <Route path="/g/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
          <Route path="/g/:id/replay">{({ id }) => <ReplayPage key={id} gameId={id} />}</Route>
          <Route path="/replay">{() => <ReplayPage />}</Route>
          <Route path="/stats">{() => <StatsPage />}</Route>
          <Route path="/decks">{() => <DecksPage />}</Route>
          <Route path="/d/:id">{({ id }) => <DeckPage key={id} id={id} />}</Route>
          <Route>
            <DeadEnd title={t`There is no such page`}>{t`Check that the whole link was copied.`}</DeadEnd>
          </Route>
        </Switch>
      </Suspense>
    </CrashGuard>
  );
}

export function App() {
  const token = useGuest()?.token;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new client asks everything again, for the new guest
  const client = useMemo(() => tabClient(), [token]);
  return (
    <Provider value={client}>
      <Router base={root.pathname.slice(0, -1)} aroundNav={pastDialogs}>
        <Games value={useMemo(games, [])}>
          <KindsProvider>
            <Routes />
          </KindsProvider>
        </Games>
      </Router>
    </Provider>
  );
}
