name: Lighting
description: One roll lights a whole room.
icon: icons/svg/aura.svg
original: true
rows:
  - { range: 1-6, text: "Ceiling panels: Even, white light.", means: { bright: 7, dim: 10, color: "#dcebff" } }
  - { range: 7-8, text: "Work lamps: Bright, yellow light with hard shadows.", means: { bright: 7, dim: 10, color: "#ffd28a" } }
  - { text: "Grow lights: A bright violet glare.", means: { bright: 7, dim: 10, color: "#c58cff" } }
  - { range: 10-11, text: "Night cycle: Dim, blue light from strips in the deck.", means: { bright: 0, dim: 8, color: "#5c8dff" } }
  - { range: 12-14, text: "Flickering tubes: They stutter and buzz, and leave the corners dim.", means: { bright: 3, dim: 8, color: "#d8ffe9", animation: flicker } }
  - { range: 15-17, text: "Emergency red: Dim light from battery lamps that slowly pulse.", means: { bright: 0, dim: 8, color: "#ff2a1a", animation: pulse } }
  - { text: "Hazard beacon: An amber beam sweeps round a dim room.", means: { bright: 2, dim: 9, color: "#ffa012", animation: beacon } }
  - { range: 19-20, text: "Blackout: The lamps are dead, and the room is dark.", means: { bright: 0, dim: 0, color: "#000000" } }
