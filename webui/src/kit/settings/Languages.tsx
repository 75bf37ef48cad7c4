import "./Languages.css";
import { Globe } from "lucide-react";
import { useState } from "react";
import { languages } from "../../api/language";
import { chooseLanguage, useLanguage } from "../../api/languageChoice";
import { Notice } from "../ui/Notice";

function ownName(language: string) {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Each language under its own name, for someone who cannot read the present one. */
export function Languages() {
  const spoken = useLanguage();
  const [failed, setFailed] = useState(false);
  function choose(language: string) {
    setFailed(false);
    chooseLanguage(language).catch(() => setFailed(true));
  }
  return (
    <fieldset className="languages" aria-label={t`Language`}>
      <Globe />
      {languages.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === spoken}
          onClick={() => choose(language)}
        >
          {ownName(language)}
        </button>
      ))}
      {failed && <Notice tone="danger">{t`That language did not load. Check your connection and reload.`}</Notice>}
    </fieldset>
  );
}
