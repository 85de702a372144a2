// Models to start from, by their titles. Their lines are short enough for a phone.

export const MODEL_EXAMPLES: Record<string, string> = {
  "No 2 × 2 block of one value": `{
  "version": 1,
  "region": "8x8",
  "values": [0, 1],
  "constraints": [{
    "on": [[0,0],[0,1],[1,0],[1,1]],
    "sum": {"min": 1, "max": 3}
  }]
}`,
  "Eight queens": `{
  "version": 1,
  "region": "8x8",
  "values": [0, 1],
  "constraints": [
    {"on": "rows",
     "sum": {"equals": 1}},
    {"on": "columns",
     "sum": {"equals": 1}},
    {"on": "diagonals",
     "sum": {"max": 1}},
    {"on": "antidiagonals",
     "sum": {"max": 1}}
  ]
}`,
  "Latin squares": `{
  "version": 1,
  "region": "5x5",
  "values": [1, 2, 3, 4, 5],
  "constraints": [
    {"on": "rows",
     "allDifferent": true},
    {"on": "columns",
     "allDifferent": true}
  ]
}`,
  "A sequence: no three 1s in line": `{
  "version": 1,
  "region": "3xn",
  "values": [0, 1],
  "constraints": [
    {"on": [[0,0],[0,1],[0,2]],
     "forbidden": [[1,1,1]]},
    {"on": [[0,0],[1,0],[2,0]],
     "forbidden": [[1,1,1]]}
  ]
}`,
  "The largest cut of a graph": `{
  "version": 1,
  "graph": "petersen:5,2",
  "vertexValues": [0, 1],
  "statistic": {
    "name": "cut edges",
    "terms": [{
      "on": "edge",
      "scores": [[[0,1],1], [[1,0],1]]
    }]
  }
}`,
};
