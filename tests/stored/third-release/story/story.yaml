format: 1
theme: playground
ages: 8-11
words:
  en:
    title: A Stored Story
    intro: Ember the dragon is a hundred today, and thinks that everyone has forgotten. You have not! But a cheeky goblin has locked her present in the tower, behind a heap of questions. Get it back before she wakes up.
    places:
      - [The kitchen, 'The goblin has been here, and has locked everything. Take a lock each! And look closely: he has dropped something.']
      - [The garden, 'The tower is so tall, and it has no stairs.']
      - [The tower room, There is the present! The goblin has tied it up with one last riddle.]
    tools: [[An oil can, Good for anything rusty.], [A watering can, The water sparkles with magic.]]
    things: [[A rusty gate, It will not budge.], [A tiny sprout, It looks very thirsty.]]
    opened: [[The gate swings open, Not even a squeak. Off you go!], [A beanstalk, It shoots up to the tower window. Climb!]]
    locks: [The biscuit tin, The pantry, The oven, The beehive, The well, The bird house, The toy chest, The music box]
    end: [[The present, The ribbon has a lock on it.], [Happy birthday!, Ember is so happy that she lights all hundred candles with one puff. Even the goblin gets some cake.]]
