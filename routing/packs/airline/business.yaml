business:
  name: Velora Air
  time_zone: Europe/Berlin
  currency: EUR
teams:
  baggage: {title: Baggage tracing, answer_within_minutes: 240}
deal_limits:
  EUR: {amount: 10000, team: managers}
  USD: {amount: 10000, team: managers}
  RUB: {amount: 1000000, team: managers}
