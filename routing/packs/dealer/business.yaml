business:
  name: Norvale Motors
  time_zone: Europe/Berlin
  currency: EUR
teams:
  sales:
    title: Sales
    answer_within_minutes: 60
    hours: {mon: 9-19, tue: 9-19, wed: 9-19, thu: 9-19, fri: 9-19, sat: 9-19}
  workshop:
    title: Workshop
    answer_within_minutes: 120
    hours: {mon: 9-19, tue: 9-19, wed: 9-19, thu: 9-19, fri: 9-19, sat: 9-19}
# Above the price of any one car, so that a buyer is served and a fleet goes to a manager.
deal_limits:
  EUR: {amount: 90000, team: managers}
  USD: {amount: 100000, team: managers}
  GBP: {amount: 80000, team: managers}
  RUB: {amount: 9000000, team: managers}
