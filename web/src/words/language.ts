import type { Language } from "../engine/types";
import { recall, remember } from "../storage";
import { en, type Words } from "./en";
import { zh } from "./zh";

export const WORDS: Record<Language, Words> = { en, zh };

/** Whichever of the two comes first among the browser's languages. */
export function browserLanguage(): Language {
  const tag = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return tag && /^zh/i.test(tag) ? "zh" : "en";
}

/** The one she last chose, or else the browser's. */
export function preferredLanguage(): Language {
  const chosen = recall("language");
  return chosen === "en" || chosen === "zh" ? chosen : browserLanguage();
}

export const rememberLanguage = (language: Language) => remember("language", language);
