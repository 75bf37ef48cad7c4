import { type ComponentType, Suspense, useEffect, useMemo } from "react";
import { Provider } from "urql";
import { Route, Router, Switch, useLocation, useSearchParams } from "wouter";
import { root } from "../api/address";
import { tabClient } from "../api/client";
import { departures, useGuest } from "../api/guest";
import { withWords } from "../api/language";
import { useLanguage } from "../api/languageChoice";
import { inTime, lazyLoad } from "../api/lazyLoad";
import { giveUp } from "../api/once";
import { useStored } from "../api/stored";
import { Games } from "../kit/games";
import { DeadEnd } from "../kit/page/DeadEnd";
import { KindsProvider } from "../kit/setup/kinds";
import { setupPath } from "../kit/setup/setup";
import { pastDialogs } from "../kit/ui/dialogHistory";
import { Loading } from "../kit/ui/Notice";
import { StudioPage } from "../screens/decks/loadStudio";
import { HomePage } from "../screens/home/HomePage";
import { SignedOut } from "../screens/you/SignedOut";
import { CrashGuard } from "./CrashGuard";
import { games } from "./games";
import { prepareOfflinePage } from "./offlinePage";

const loadGamePage = async () => (await import("../screens/table/GamePage")).GamePage;
let GamePage: ComponentType<{ id: string }> = lazyLoad(loadGamePage);
const SetupPage = lazyLoad(async () => (await import("../screens/setup/SetupPage")).SetupPage);
const DecksPage = lazyLoad(async () => (await import("../screens/decks/DecksPage")).DecksPage);
const DeckPage = lazyLoad(async () => (await import("../screens/decks/DeckPage")).DeckPage);
const PrintPage = lazyLoad(async () => (await import("../screens/decks/PrintPage")).PrintPage);
const StatsPage = lazyLoad(
  async () => (await withWords("screens/stats", import("../screens/stats/StatsPage"))).StatsPage,
);
const YouPage = lazyLoad(async () => (await import("../screens/you/YouPage")).YouPage);
const PrivacyPage = lazyLoad(
  async () => (await withWords("screens/you/data", import("../screens/you/data/PrivacyPage"))).PrivacyPage,
);
const CodePage = lazyLoad(async () => (await import("../screens/you/CodePage")).CodePage);
const ReplayPage = lazyLoad(async () => {
  // A record may be of any game, and waiting to learn which would cost a round trip.
  const parts = Promise.all(games().map((game) => game.replay()));
  const [{ ReplayPage }, loaded] = await Promise.all([
    withWords("screens/replay", import("../screens/replay/ReplayPage")),
    parts,
  ]);
  return (props: { gameId?: string }) => <ReplayPage {...props} parts={loaded} />;
});
const RoomRoutes = lazyLoad(
  async () => (await withWords("screens/rooms", import("../screens/rooms/RoomRoutes"))).RoomRoutes,
);

/** A table's code comes with its page. Waiting for it is quicker than Suspense, which holds a fallback for 300 ms. */
export async function loadFirstScreen() {
  if (!/^g\/[^/]+$/.test(location.pathname.slice(root.pathname.length))) return;
  GamePage = await inTime(loadGamePage()).catch(() => GamePage);
}

function Routes() {
  const language = useLanguage();
  const [location] = useLocation();
  const inRoom = useSearchParams()[0].has("room");
  // biome-ignore lint/correctness/useExhaustiveDependencies: what a player meant to do ends with the screen
  useEffect(() => giveUp(), [location]);
  return (
    <CrashGuard location={location}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={HomePage} />
          {games().map(({ kind }) => (
            <Route key={kind} path={setupPath(kind)}>
              {() => (inRoom ? <RoomRoutes /> : <SetupPage kind={kind} />)}
            </Route>
          ))}
          <Route path="/g/:id">{({ id }) => <GamePage key={`${id} ${language}`} id={id} />}</Route>
          <Route path="/g/:id/replay">{({ id }) => <ReplayPage key={id} gameId={id} />}</Route>
          <Route path="/replay">{() => <ReplayPage />}</Route>
          <Route path="/stats">{() => <StatsPage />}</Route>
          <Route path="/decks">{() => <DecksPage />}</Route>
          <Route path="/new/deck">{() => <StudioPage />}</Route>
          <Route path="/d/:id/edit">{({ id }) => <StudioPage key={id} id={id} />}</Route>
          <Route path="/d/:id/copy">{({ id }) => <StudioPage key={`copy ${id}`} id={id} copy />}</Route>
          <Route path="/d/:id">{({ id }) => <DeckPage key={id} id={id} />}</Route>
          <Route path="/d/:id/print">{({ id }) => <PrintPage key={id} id={id} />}</Route>
          <Route path="/you">{() => <YouPage />}</Route>
          <Route path="/privacy">{() => <PrivacyPage />}</Route>
          <Route path="/code">{() => <CodePage />}</Route>
          {["/join", "/new/room", "/r/:id/:page?"].map((path) => (
            <Route key={path} path={path}>
              {() => <RoomRoutes />}
            </Route>
          ))}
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
  const language = useLanguage();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new client asks everything again, for the new guest or language
  const client = useMemo(() => tabClient(), [token, language]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the games bring their words
  const offered = useMemo(games, [language]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the offline page is given its words
  useEffect(prepareOfflinePage, [language]);
  // The screens begin anew when a player is signed out, so that none goes on showing what was theirs.
  const departed = useStored(departures);
  return (
    <Provider value={client}>
      <Router base={root.pathname.slice(0, -1)} aroundNav={pastDialogs}>
        <Games value={offered}>
          <KindsProvider>
            <Routes key={departed} />
            <SignedOut />
          </KindsProvider>
        </Games>
      </Router>
    </Provider>
  );
}
