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
  managers:
    hours: {mon: 9-21, tue: 9-21, wed: 9-21, thu: 9-21, fri: 9-21, sat: 9-21, sun: 9-21}
