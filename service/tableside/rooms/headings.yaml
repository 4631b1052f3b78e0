# The columns of saved standings. Programs read the English ones. The translations are model-written.
place: {en: place, pl: miejsce, es: puesto, sv: plats}
name: {en: name, pl: imię, es: nombre, sv: namn}
points: {en: points, pl: punkty, es: puntos, sv: poäng}
played: {en: played, pl: rozegrane, es: jugadas, sv: spelade}
attended: {en: attended, pl: obecności, es: asistencias, sv: närvaro}
won: {en: won, pl: wygrane, es: ganadas, sv: vunna}
