business:
  name: Lumo
  time_zone: Europe/Moscow
  currency: RUB
deal_limits:
  RUB: {amount: 300000, team: managers}
  USD: {amount: 3000, team: managers}
  EUR: {amount: 3000, team: managers}
  GBP: {amount: 2500, team: managers}
teams:
  managers: {opens_at: "09:00", closes_at: "21:00"}
