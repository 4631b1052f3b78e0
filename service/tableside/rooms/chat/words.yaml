# What a room says in its group's chat. The translations are model-written.
test:
  en: Tableside will post this room's games here.
  pl: Tableside będzie tu pisać o grach w tym pokoju.
  es: Tableside publicará aquí las partidas de esta sala.
  sv: Tableside skriver här om spelen i det här rummet.
round:
  en: '{game}: round {number} has begun'
  pl: '{game}: zaczęła się runda {number}'
  es: '{game}: ha empezado la ronda {number}'
  sv: '{game}: omgång {number} har börjat'
turn:
  en: '{game}: {name}''s turn'
  pl: '{game}: ruch ma {name}'
  es: '{game}: le toca a {name}'
  sv: '{game}: {name} står på tur'
end:
  en: '{game}: the game is over'
  pl: '{game}: koniec gry'
  es: '{game}: la partida ha terminado'
  sv: '{game}: spelet är slut'
won:
  en: '{game}: {names} won!'
  pl: '{game}: wygrywa {names}!'
  es: '{game}: ¡ha ganado {names}!'
  sv: '{game}: {names} vann!'
shared:
  en: '{game}: {names} share the win'
  pl: '{game}: wspólnie wygrywają {names}'
  es: '{game}: comparten la victoria {names}'
  sv: '{game}: {names} delar på segern'
company:
  en: 'At the table: {names}'
  pl: 'Przy stole: {names}'
  es: 'En la mesa: {names}'
  sv: 'Vid bordet: {names}'
standings:
  en: 'Standings: {places}'
  pl: 'Tabela: {places}'
  es: 'Clasificación: {places}'
  sv: 'Ställning: {places}'
