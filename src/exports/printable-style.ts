export const PRINTABLE_CSS = `
@page { margin: 14mm; }
@page wide { size: landscape; margin: 10mm; }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; background: #fff; color: #1b1a17;
  font: 15px/1.4 Georgia, "Times New Roman", "Liberation Serif", serif; overflow-wrap: break-word; }
h1, h2, h3, h4 { line-height: 1.2; break-after: avoid; }
h1 { margin: 0 0 0.6em; font-size: 2.2em; text-align: center; }
h2 { margin: 1em 0 0.6em; border-bottom: 2px solid; font-size: 1.5em; }
h3 { margin: 0 0 0.35em; border-bottom: 1px solid; font-size: 1.2em; }
h4 { margin: 0.7em 0 0.15em; font-size: 0.85em; letter-spacing: 0.06em; text-transform: uppercase; }
p, ul, table, blockquote { margin: 0.3em 0; }
ul { padding-left: 1.2em; }
a { color: #7a2318; }
blockquote { padding: 0.1em 0.7em; border-left: 3px solid #8d897e; background: #f5f1e6; font-style: italic; }
table { width: 100%; border-collapse: collapse; font-size: 0.92em; }
th, td { padding: 0.15em 0.6em 0.15em 0; border-bottom: 1px solid #d3cfc3; text-align: left; vertical-align: top; }
tr, li, blockquote { break-inside: avoid; }
nav { margin-bottom: 1.5em; text-align: center; }
nav a { margin: 0 0.5em; }
figure { margin: 1.5em 0; }
figure svg { display: block; width: 100%; height: auto; }
.columns { columns: 2 19em; column-gap: 2em; }
section { margin-bottom: 1.3em; }
.entry:not(:last-child) { break-inside: avoid; }
.roll > p { break-after: avoid; }
.roll td:first-child { white-space: nowrap; }
.tabledelve-gm { font-style: italic; }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 9.5pt; }
  nav { display: none; }
  #tables { break-before: page; }
  a { color: inherit; text-decoration: none; }
  figure { margin: 0; break-before: page; break-after: page; }
  figure svg { max-height: 245mm; }
  figure svg > rect { fill: none; }
  figure.wide { page: wide; }
  figure.wide svg { max-height: 185mm; }
}
`;
