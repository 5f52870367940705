import { useEffect, useMemo, useState } from "preact/hooks";
import { Check } from "./check/Check";
import { AppContext, type Surroundings } from "./context";
import type { Engine } from "./engine/types";
import { RulesButton } from "./game/RulesButton";
import { Play } from "./play/Play";
import { Test } from "./test/Test";
import { useWindowEvent } from "./ui/hooks";
import { Icon } from "./ui/Icon";
import { useBlurAfterClick } from "./ui/keys";
import { TabPanel, Tabs } from "./ui/Tabs";
import { linkedGame } from "./link";
import { useKept } from "./storage";
import { Watch } from "./watch/Watch";
import { preferredLanguage, rememberLanguage, WORDS } from "./words/language";

const USES = ["test", "watch", "check", "play"] as const;

const wasReloaded = () =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)
    ?.type === "reload";

export function App({ engine }: { engine: Engine }) {
  const [language, setLanguage] = useState(preferredLanguage);
  const [use, setUse] = useKept<(typeof USES)[number]>(
    "tab",
    () => "test",
    linkedGame() && !wasReloaded() ? "watch" : undefined,
  );
  const words = WORDS[language];
  const other = language === "en" ? "zh" : "en";
  const switchLanguage = () => {
    setLanguage(other);
    rememberLanguage(other);
  };
  const rules = useMemo(() => engine.rules(), [engine]);
  const surroundings = useMemo<Surroundings>(
    () => ({ engine, rules, language, words, say: (message) => message[language] }),
    [engine, rules, language, words],
  );

  useEffect(() => {
    document.documentElement.lang = words.locale;
    document.title = words.title;
  }, [words]);
  useBlurAfterClick();
  useWindowEvent("hashchange", () => {
    if (linkedGame()) setUse("watch");
  });
  // A file dropped beside its target would otherwise replace the page.
  const keepPage = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  useWindowEvent("dragover", keepPage);
  useWindowEvent("drop", keepPage);

  return (
    <AppContext.Provider value={surroundings}>
      <header class="masthead">
        <h1>
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <path class="crystal" d="M16 1l13 7.5v15L16 31 3 23.5v-15z" />
            <path class="nine" d="M11.8 13a4.2 4.2 0 1 0 8.4 0 4.2 4.2 0 1 0-8.4 0m7.9 2-4.6 8.4" />
          </svg>
          Cirno <small>{words.subtitle}</small>
        </h1>
        <Tabs label={words.uses} ids={USES} names={words.tabs} current={use} onPick={setUse} />
        <div class="tools">
          <RulesButton />
          <button class="quiet" lang={WORDS[other].locale} onClick={switchLanguage}>
            <Icon name="globe" />
            {words.otherLanguage}
          </button>
        </div>
      </header>
      <main>
        <TabPanel id="test" current={use}>
          <Test active={use === "test"} />
        </TabPanel>
        <TabPanel id="watch" current={use}>
          <Watch active={use === "watch"} />
        </TabPanel>
        <TabPanel id="check" current={use}>
          <Check active={use === "check"} />
        </TabPanel>
        <TabPanel id="play" current={use}>
          <Play active={use === "play"} />
        </TabPanel>
      </main>
    </AppContext.Provider>
  );
}
