export default {
  "holiday.title": "Vacaciones",
  "holiday.how": "Detiene tu reloj en las partidas por turnos. Tus rivales ven hasta cuándo.",
  "holiday.length": {
    one: "Cuánto tiempo (queda {count} día)",
    other: "Cuánto tiempo (quedan {count} días)",
  },
  "holiday.begin": "Empezar vacaciones",
  "holiday.end": "Terminar vacaciones",
  "holiday.mine": "Estás de vacaciones hasta el {day}.",
  "holiday.of": "{name} está de vacaciones hasta el {day}.",
  "holiday.until": "De vacaciones hasta el {day}",
  "holiday.spent": "Ya has gastado los 30 días que hay por año.",
};
