from cyaron import *

n = randint(2, 100)
tree = Graph.tree(n, 0.3, 0.2, weight_limit=(1, 100))
print(n)
print(tree.to_str(shuffle=True))
