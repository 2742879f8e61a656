# Each macro calls one function of the module's API.
- { name: Roll a dungeon, icon: icons/svg/castle.svg, call: open() }
- { name: Play solo, icon: icons/svg/pawprint.svg, call: solo() }
- { name: Paste a table, icon: icons/svg/book.svg, call: paste() }
