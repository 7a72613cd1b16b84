// Short rules to start from.

export const EXAMPLES: Record<string, string> = {
  'The built-in ant': '',
  'Wander only': `# No scent, only chance.
turn = 0.3 * random`,
  'The strongest sensor': `# 1 is right, -1 is left.
side = sign(right - left)
ahead = front >= max(left, right)
turn = if(ahead, 0, turn_rate * side)
turn = turn + wander * random`,
  'Perna’s rule': `# As Argentine ants steer: by the
# difference over the sum.
scent = left + front + right
steer = (right - left) / scent
turn = turn_rate * steer + wander * random`,
  'Avoid crowds': `# The built-in turn, and a bit more.
away = crowd_left - crowd_right
turn = turn + 0.3 * away / (crowd + 1)`,
};
