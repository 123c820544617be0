business:
  name: Norvale Motors
  time_zone: Europe/Berlin
  currency: EUR
teams:
  sales: {title: Sales, answer_within_minutes: 60, opens_at: "09:00", closes_at: "19:00", working_days: [1, 2, 3, 4, 5, 6]}
  workshop: {title: Workshop, answer_within_minutes: 120, opens_at: "09:00", closes_at: "19:00", working_days: [1, 2, 3, 4, 5, 6]}
# Above the price of any one car, so that a buyer is served and a fleet goes to a manager.
deal_limits:
  EUR: {amount: 90000, team: managers}
  USD: {amount: 100000, team: managers}
  GBP: {amount: 80000, team: managers}
  RUB: {amount: 9000000, team: managers}
