name: Sewer Waste
description: One roll fills a whole sewer.
icon: icons/svg/skull.svg
original: true
rows:
  - { range: 1-2, text: "Grey water: Ankle deep and soapy. Nobody crosses it quietly.", means: { color: "#6f8f9c" } }
  - { range: 3-4, text: "Sludge: Knee deep, and the smell clings for hours.", means: { color: "#7a6a3c", difficult: true } }
  - { text: "Algae slurry: Overflow from the food vats, thick enough to hide a body.", means: { color: "#5f8f46", difficult: true } }
  - { text: "Spent coolant: It numbs bare skin in a round.", means: { color: "#3f9fb5" } }
  - { text: "Acid runoff: It eats through a pair of boots in ten minutes.", means: { color: "#a3b52f" } }
  - { text: "Waste oil: Slippery, and one spark sets it alight.", means: { color: "#4a4058", difficult: true } }
