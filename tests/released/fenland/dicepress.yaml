format: 1
title: Fenland Pastimes
subtitle: Sports for wet ground
editor: Hester Quill
language: en-GB
accent: "#24546b"
introduction: |
  These pastimes were gathered along the dykes. A race is {{ eel-racing: lengths }} lengths; see {{ see eel-racing.swimming }}.
games: [eel-racing]
