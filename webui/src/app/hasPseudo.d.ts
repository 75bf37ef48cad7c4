declare module "css-has-pseudo/browser" {
  export default function cssHasPseudo(document: Document): void;
}
