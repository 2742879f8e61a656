name: Oracle Severity
description: "Read this by how far a Luck saving roll passed or failed. The die is only for a severity at random."
icon: icons/svg/eye.svg
formula: 1d12
rows:
  - { range: 0-5, text: "Barely: yes or no, but…", means: { severity: barely } }
  - { range: 6-9, text: Plainly yes or no, means: { severity: normal } }
  - { range: 10-99, text: "Extremely: yes or no, and…", means: { severity: extreme } }
